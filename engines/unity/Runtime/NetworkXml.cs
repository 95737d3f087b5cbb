// Reading XML, which the runtime leaves to libwaypoint. Only this file needs that library.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    // A network may not pass from one library to the other, so it goes as a packed map with no bake.
    internal static class NetworkXml
    {
        const string Library = "libwaypoint";
        const CallingConvention C = Native.C;

        public static byte[] PackFile(string path)
        {
            ErrorBuffer.Check(wpt_network_load(Native.ToUtf8(path), out var network, ErrorBuffer.Pointer));
            return PackAndFree(network);
        }

        public static byte[] Pack(byte[] xml, string name)
        {
            ErrorBuffer.Check(wpt_network_load_memory(
                xml, Native.Capacity(xml), Native.ToUtf8(name), out var network, ErrorBuffer.Pointer));
            return PackAndFree(network);
        }

        static byte[] PackAndFree(IntPtr network)
        {
            var memory = IntPtr.Zero;
            try {
                ErrorBuffer.Check(wpt_network_pack(network, IntPtr.Zero, UIntPtr.Zero, out memory,
                                                   out var length, ErrorBuffer.Pointer));
                var bytes = new byte[(int)length];
                Marshal.Copy(memory, bytes, 0, bytes.Length);
                return bytes;
            } finally {
                wpt_free(memory);
                wpt_network_free(network);
            }
        }

        [DllImport(Library, CallingConvention = C)]
        static extern Status wpt_network_load(byte[] path, out IntPtr network, IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        static extern Status wpt_network_load_memory(
            byte[] bytes, UIntPtr length, byte[] name, out IntPtr network, IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        static extern Status wpt_network_pack(
            IntPtr network, IntPtr bake, UIntPtr bakeLength, out IntPtr bytes, out UIntPtr length,
            IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        static extern void wpt_network_free(IntPtr network);
        [DllImport(Library, CallingConvention = C)]
        static extern void wpt_free(IntPtr memory);
    }
}
