// The C functions behind the binding.
using System;
using System.Runtime.InteropServices;
using System.Text;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    // Arrays and structs are blittable, so the runtime pins them and copies nothing. C's bool is
    // one byte, and size_t is UIntPtr.
    internal static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Runtime = "__Internal"; // linked into the player
#else
        const string Runtime = "libwaypoint-runtime";
#endif
        internal const CallingConvention C = CallingConvention.Cdecl;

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

        // Copies and frees what the library handed over.
        public static byte[] Take(IntPtr memory, UIntPtr length)
        {
            try {
                var bytes = new byte[(int)length];
                Marshal.Copy(memory, bytes, 0, bytes.Length);
                return bytes;
            } finally {
                wpt_free(memory);
            }
        }

        public static int[] CopyIds(IntPtr ids, UIntPtr count)
        {
            var copy = new int[(int)count];
            if (copy.Length > 0)
                Marshal.Copy(ids, copy, 0, copy.Length);
            return copy;
        }

        public static UIntPtr Capacity(Array items) => (UIntPtr)items.Length;

        // How many items a call filled in, given how many it says there are.
        public static int Filled(Array items, UIntPtr count) => Math.Min(items.Length, (int)count);

        public static UIntPtr Leading(Array items, int count)
        {
            if (count < 0 || count > items.Length)
                throw new ArgumentOutOfRangeException(nameof(count));
            return (UIntPtr)count;
        }

        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_version();
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_free(IntPtr memory);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_state_name(int state);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_wait_name(WaitReason wait);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Point wpt_frame_from_metres(ref Frame frame, Point metres);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Point wpt_frame_to_metres(ref Frame frame, Point position);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern double wpt_frame_yaw(ref Frame frame, double heading);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern double wpt_frame_heading(ref Frame frame, double yaw);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_network_unpack(
            byte[] bytes, UIntPtr length, byte[] name, IntPtr allocator, out Network network,
            out IntPtr bake, out UIntPtr bakeLength, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_network_free(IntPtr network);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_network_waypoint_count(Network network);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern int wpt_network_id_at(Network network, UIntPtr index);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_network_get_waypoint(
            Network network, int id, out NativeWaypoint waypoint, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_network_neighbours(
            Network network, int id, out IntPtr ids);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Point wpt_network_to_metres(Network network, Point position);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern int wpt_network_find_named(Network network, byte[] name);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_network_property(Network network, int id, byte[] key);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_network_link_property(
            Network network, int from, int to, byte[] key);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_network_agent_type_count(Network network);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_network_find_agent_type(Network network, byte[] name);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_network_get_agent_type(
            Network network, UIntPtr index, out NativeAgentType type, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_network_set_agent_type(
            Network network, UIntPtr index, ref NativeAgentType type, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_network_order_count(Network network);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern int wpt_network_order_id_at(Network network, UIntPtr index);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_network_get_order(
            Network network, int id, out NativeOrder order, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_export_settings_defaults(
            out NativeExportSettings settings, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_export_baked(
            Network network, ref NativeExportSettings settings, out IntPtr text, out UIntPtr length,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_export_file(
            Network network, ref NativeExportSettings settings, byte[] path, IntPtr error);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_map_load_options_defaults(
            out NativeLoadOptions options, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_load(
            byte[] path, ref NativeLoadOptions options, out Map map, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_load_memory(
            byte[] bytes, UIntPtr length, byte[] name, ref NativeLoadOptions options, out Map map,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_map_options_defaults(
            out NativeMapOptions options, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_bake(
            Network network, ref NativeMapOptions options, out Map map, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_map_free(IntPtr map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_pack(
            Map map, out IntPtr bytes, out UIntPtr length, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_was_prebaked(Map map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_map_network(Map map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_has_type(Map map, UIntPtr type);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_starting_count(Map map, UIntPtr type);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_route(
            Map map, UIntPtr type, int from, int to, out NativeRoute route, UIntPtr size,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_plan_route(
            Network network, UIntPtr type, int from, int to, out NativeRoute route, UIntPtr size,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_map_order_route(
            Map map, int order, out NativeRoute route, UIntPtr size, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_route_free(ref NativeRoute route);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_chances(
            Map map, Kind kind, int from, int at, [Out] WanderChance[] chances, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern int wpt_map_nearest_waypoint(Map map, Kind kind, Point position);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_nearest_lane(
            Map map, Kind kind, Point position, out LanePoint point, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_track_count(Map map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_get_track(
            Map map, uint index, out TrackInfo track, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_track_points(
            Map map, uint index, [Out] Point[] points, UIntPtr capacity);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_track_next(
            Map map, uint index, [Out] uint[] tracks, UIntPtr capacity);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_track_conflicts(
            Map map, uint index, [Out] uint[] tracks, UIntPtr capacity);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_junction_count(Map map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_get_junction(
            Map map, uint index, out JunctionInfo junction, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_map_signal_count(Map map);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_map_get_plan(
            Map map, uint index, out NativePlan plan, UIntPtr size);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_sim_options_defaults(
            Map map, out NativeSimOptions options, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_new(
            Map map, ref NativeSimOptions options, out Simulation sim, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_sim_free(IntPtr sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern IntPtr wpt_sim_map(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_map(Simulation sim, Map map, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_sim_step(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern double wpt_sim_advance(Simulation sim, double seconds);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_catch_up_limit(
            Simulation sim, double seconds, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern ulong wpt_sim_step_count(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern double wpt_sim_time(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern ulong wpt_sim_trip_count(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern ulong wpt_sim_hash(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_drain_events(
            Simulation sim, [Out] TrafficEvent[] events, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern ulong wpt_sim_dropped_events(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_save(
            Simulation sim, [Out] byte[] buffer, UIntPtr capacity);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_restore(
            Simulation sim, byte[] buffer, UIntPtr size, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_restore_edited(
            Simulation sim, byte[] buffer, UIntPtr size, IntPtr error);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_agent_count(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_poses(
            Simulation sim, [Out] Pose[] poses, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_poses_in(
            Simulation sim, ref Frame frame, double blend, [Out] Pose[] poses, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_pose_batch(
            Simulation sim, ref Frame frame, double blend, ref UIntPtr cursor, [Out] Pose[] poses,
            UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_poses_near(
            Simulation sim, ref Frame frame, double blend, Point centre, double radius,
            [Out] Pose[] poses, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_get_agent(
            Simulation sim, uint id, out AgentInfo agent, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_agent_route(
            Simulation sim, uint id, [Out] int[] waypoints, UIntPtr capacity);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_add_agents(
            Simulation sim, UIntPtr type, UIntPtr count, out uint first, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_add_agent(
            Simulation sim, UIntPtr type, Point position, out uint id, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_add_agent_on_link(
            Simulation sim, UIntPtr type, int from, int to, int lane, double along, double speed,
            out uint id, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_add_agent_on_track(
            Simulation sim, UIntPtr type, uint track, double along, double speed, out uint id,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_move_agent(
            Simulation sim, uint id, Point position, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_remove_agent(Simulation sim, uint id, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_destination(
            Simulation sim, uint id, int destination, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_order(
            Simulation sim, uint id, int order, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_sim_give_orders(Simulation sim, uint first);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_check_orders(Simulation sim, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_pace(
            Simulation sim, uint id, double pace, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_held(
            Simulation sim, uint id, byte held, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_pull_over(
            Simulation sim, uint id, ref Frame frame, Point position, double seconds, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_chase(Simulation sim, uint id, uint body, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_flee(Simulation sim, uint id, uint body, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_carry_on(Simulation sim, uint id, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_siren(
            Simulation sim, uint id, byte on, IntPtr error);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_bodies(
            Simulation sim, Body[] bodies, UIntPtr count, UIntPtr itemSize, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_bodies_in(
            Simulation sim, ref Frame frame, Body[] bodies, UIntPtr count, UIntPtr itemSize,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern void wpt_focus_defaults(
            ref Frame frame, out Focus focus, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_foci(
            Simulation sim, ref Frame frame, Focus[] foci, UIntPtr count, UIntPtr itemSize,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_get_foci(
            Simulation sim, ref Frame frame, [Out] Focus[] foci, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_fill_foci(Simulation sim);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_pinned(
            Simulation sim, uint id, byte pinned, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_is_pinned(Simulation sim, uint id);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_hand_over(
            Simulation sim, uint id, ref Frame frame, out VehicleMotion motion, UIntPtr size,
            IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_motion(
            Simulation sim, uint id, ref Frame frame, ref VehicleMotion motion, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_get_motion(
            Simulation sim, uint id, ref Frame frame, out VehicleMotion motion, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_take_back(Simulation sim, uint id, IntPtr error);

        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_link_closed(
            Simulation sim, int from, int to, byte closed, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_set_link_limit(
            Simulation sim, int from, int to, double speed, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern Status wpt_sim_force_signal(
            Simulation sim, int waypoint, int phase, IntPtr error);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_lights(
            Simulation sim, [Out] Light[] lights, UIntPtr capacity, UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_lights_in(
            Simulation sim, ref Frame frame, [Out] Light[] lights, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_read_walk_lights(
            Simulation sim, ref Frame frame, [Out] Light[] lights, UIntPtr capacity,
            UIntPtr itemSize);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_get_light(
            Simulation sim, UIntPtr index, out Light light, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_get_lane_load(
            Simulation sim, uint track, out TrafficLoad load, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern byte wpt_sim_get_junction_load(
            Simulation sim, uint junction, out TrafficLoad load, UIntPtr size);
        [DllImport(Runtime, CallingConvention = C)]
        public static extern UIntPtr wpt_sim_worst_junctions(
            Simulation sim, [Out] uint[] junctions, UIntPtr capacity);
    }
}
