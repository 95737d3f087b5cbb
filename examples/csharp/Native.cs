// The C functions behind the binding, and the structs that only they see.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Waypoint
{
    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeSimOptions
    {
        public UIntPtr Size;
        public ulong Seed;
        public double Step;
        public Mode Mode;
        public double LocalShare, LocalRadius;
        public uint Threads;
        public IntPtr RunJobs, JobContext;
        public byte Empty;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeMapOptions
    {
        public UIntPtr Size;
        public ulong ExtraTypes;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeWaypoint
    {
        public UIntPtr Size;
        public Point Position;
        public double Width, Speed, BranchRatio, StopWait, BuildingWait;
        public IntPtr Name;
        public Kind Kind;
        public int Rank, Group;
        public byte HasStop, HasBuilding, HasSignal;
        public int Id, Next, Previous;
        public uint Own;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeAgentType
    {
        public UIntPtr Size;
        public IntPtr Name;
        public Kind Kind;
        public int Count;
        public double Length, Width, Height, TopSpeed, Acceleration, Braking, TurningRadius, Gap;
        public double ViewAngle, ViewDistance, ViewHeight;
        public uint Colour;
    }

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

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Marshal.FreeHGlobal(handle);
            return true;
        }
    }

    // Arrays and structs are blittable, so the runtime pins them and copies nothing. C's bool is
    // one byte, and size_t is UIntPtr.
    internal static class Native
    {
        const string Graph = "libwaypoint", Sim = "libwaypoint-sim";
        const CallingConvention C = CallingConvention.Cdecl;

        public static byte[] ToUtf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public static string FromUtf8(IntPtr text)
        {
            if (text == IntPtr.Zero)
                return null;
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static class Size<T> where T : struct
        {
            public static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf<T>();
        }

        [DllImport(Graph, CallingConvention = C)]
        public static extern Status wpt_network_load(
            byte[] path, out Network network, IntPtr error);
        [DllImport(Graph, CallingConvention = C)]
        public static extern Status wpt_network_load_memory(
            byte[] bytes, UIntPtr length, byte[] name, out Network network, IntPtr error);
        [DllImport(Graph, CallingConvention = C)]
        public static extern void wpt_network_free(IntPtr network);
        [DllImport(Graph, CallingConvention = C)]
        public static extern UIntPtr wpt_network_waypoint_count(Network network);
        [DllImport(Graph, CallingConvention = C)]
        public static extern int wpt_network_id_at(Network network, UIntPtr index);
        [DllImport(Graph, CallingConvention = C)]
        public static extern byte wpt_network_get_waypoint(
            Network network, int id, out NativeWaypoint waypoint, UIntPtr size);
        [DllImport(Graph, CallingConvention = C)]
        public static extern Point wpt_network_to_metres(Network network, Point position);
        [DllImport(Graph, CallingConvention = C)]
        public static extern int wpt_network_find_named(Network network, byte[] name);
        [DllImport(Graph, CallingConvention = C)]
        public static extern IntPtr wpt_network_property(Network network, int id, byte[] key);
        [DllImport(Graph, CallingConvention = C)]
        public static extern UIntPtr wpt_network_find_agent_type(Network network, byte[] name);
        [DllImport(Graph, CallingConvention = C)]
        public static extern byte wpt_network_get_agent_type(
            Network network, UIntPtr index, out NativeAgentType type, UIntPtr size);
        [DllImport(Graph, CallingConvention = C)]
        public static extern Status wpt_network_set_agent_type(
            Network network, UIntPtr index, ref NativeAgentType type, IntPtr error);
        [DllImport(Graph, CallingConvention = C)]
        public static extern Point wpt_frame_from_metres(ref Frame frame, Point metres);
        [DllImport(Graph, CallingConvention = C)]
        public static extern Point wpt_frame_to_metres(ref Frame frame, Point position);
        [DllImport(Graph, CallingConvention = C)]
        public static extern double wpt_frame_yaw(ref Frame frame, double heading);

        [DllImport(Sim, CallingConvention = C)]
        public static extern void wpt_map_options_defaults(
            out NativeMapOptions options, UIntPtr size);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_map_bake(
            Network network, ref NativeMapOptions options, out Map map, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern void wpt_map_free(IntPtr map);
        [DllImport(Sim, CallingConvention = C)]
        public static extern int wpt_map_nearest_waypoint(Map map, Kind kind, Point position);
        [DllImport(Sim, CallingConvention = C)]
        public static extern byte wpt_map_nearest_lane(
            Map map, Kind kind, Point position, out LanePoint point, UIntPtr size);
        [DllImport(Sim, CallingConvention = C)]
        public static extern void wpt_sim_options_defaults(
            Map map, out NativeSimOptions options, UIntPtr size);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_new(
            Map map, ref NativeSimOptions options, out Simulation sim, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern void wpt_sim_free(IntPtr sim);
        [DllImport(Sim, CallingConvention = C)]
        public static extern void wpt_sim_step(Simulation sim);
        [DllImport(Sim, CallingConvention = C)]
        public static extern double wpt_sim_advance(Simulation sim, double seconds);
        [DllImport(Sim, CallingConvention = C)]
        public static extern double wpt_sim_time(Simulation sim);
        [DllImport(Sim, CallingConvention = C)]
        public static extern ulong wpt_sim_hash(Simulation sim);
        [DllImport(Sim, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_agent_count(Simulation sim);
        [DllImport(Sim, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_poses_in(
            Simulation sim, ref Frame frame, double blend, [Out] Pose[] poses, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Sim, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_lights(
            Simulation sim, [Out] Light[] lights, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Sim, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_drain_events(
            Simulation sim, [Out] TrafficEvent[] events, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_set_bodies(
            Simulation sim, Body[] bodies, UIntPtr count, UIntPtr itemSize, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_set_link_closed(
            Simulation sim, int from, int to, byte closed, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_add_agents(
            Simulation sim, UIntPtr type, UIntPtr count, out uint first, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_add_agent(
            Simulation sim, UIntPtr type, Point position, out uint id, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_remove_agent(Simulation sim, uint id, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_set_destination(
            Simulation sim, uint id, int destination, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_set_order(
            Simulation sim, uint id, int order, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_save(
            Simulation sim, [Out] byte[] buffer, UIntPtr capacity);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_restore(
            Simulation sim, byte[] buffer, UIntPtr size, IntPtr error);
        [DllImport(Sim, CallingConvention = C)]
        public static extern Status wpt_sim_restore_edited(
            Simulation sim, byte[] buffer, UIntPtr size, IntPtr error);
    }
}
