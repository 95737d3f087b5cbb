// Turns a failed call into an exception.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    // A wpt_error in memory that the collector does not move, so that calls allocate nothing.
    internal sealed class ErrorBuffer : SafeHandle
    {
        const int Bytes = 512, LineOffset = 4, MessageOffset = 8;

        [ThreadStatic] static ErrorBuffer ofThread;

        ErrorBuffer() : base(IntPtr.Zero, true) { SetHandle(Marshal.AllocHGlobal(Bytes)); }

        public static IntPtr Pointer => (ofThread ?? (ofThread = new ErrorBuffer())).handle;

        public static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new WaypointException(status, Marshal.ReadInt32(Pointer, LineOffset),
                                            Native.FromUtf8(Pointer + MessageOffset));
        }

        // For a call that may well say no: false for those two statuses, and throws for others.
        public static bool Succeeded(Status status, Status refusal, Status other = Status.Ok)
        {
            if (status != Status.Ok && (status == refusal || status == other))
                return false;
            Check(status);
            return true;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }
}
