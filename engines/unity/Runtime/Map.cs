// A baked network: loading one, asking it the way, and starting traffic on it.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    /// <summary>Positions are in metres; Frame.ToMetres gives them from an engine's.</summary>
    public sealed class Map : SafeHandle
    {
        /// <summary>Stands for no track, junction or signal.</summary>
        public const uint None = uint.MaxValue;

        readonly Simulation owner;
        Network network;

        Map() : base(IntPtr.Zero, true) { }

        internal Map(Simulation owner, IntPtr borrowed) : base(IntPtr.Zero, false)
        {
            this.owner = owner;
            SetHandle(borrowed);
        }

        /// <summary>Of the native library, such as "1.2.3".</summary>
        public static string RuntimeVersion => Native.FromUtf8(Native.wpt_version());

        /// <summary>Loads a .wpmap file.</summary>
        public static Map Load(string path, MapLoadOptions wanted = default(MapLoadOptions))
        {
            NativeLoadOptions options = ToNative(wanted);
            ErrorBuffer.Check(
                Native.wpt_map_load(Native.ToUtf8(path), ref options, out var map, ErrorBuffer.Pointer));
            return map;
        }

        /// <summary>For a Unity TextAsset or a Godot resource. The name is for messages.</summary>
        public static Map Load(byte[] packed, string name, MapLoadOptions wanted = default(MapLoadOptions))
        {
            NativeLoadOptions options = ToNative(wanted);
            ErrorBuffer.Check(Native.wpt_map_load_memory(
                packed, Native.Capacity(packed), Native.ToUtf8(name), ref options, out var map,
                ErrorBuffer.Pointer));
            return map;
        }

        static NativeLoadOptions ToNative(MapLoadOptions wanted)
        {
            Native.wpt_map_load_options_defaults(out var options, Native.Size<NativeLoadOptions>.Bytes);
            options.Allocator = wanted.Allocator;
            options.ExtraTypes = wanted.ExtraTypes;
            options.BakeAgain = Convert.ToByte(wanted.BakeAgain);
            return options;
        }

        /// <summary>The bytes of a .wpmap file.</summary>
        public byte[] Pack()
        {
            ErrorBuffer.Check(Native.wpt_map_pack(this, out var bytes, out var length, ErrorBuffer.Pointer));
            return Native.Take(bytes, length);
        }

        /// <summary>False if it had to be baked, which takes far longer than loading.</summary>
        public bool WasPrebaked => Native.wpt_map_was_prebaked(this) != 0;

        /// <summary>Its names, properties and agent types. Disposed of with the map.</summary>
        public Network Network
        {
            get {
                if (network == null || network.IsClosed)
                    network = new Network(this, Native.wpt_map_network(this));
                return network;
            }
        }

        public bool HasType(int type) => Native.wpt_map_has_type(this, (UIntPtr)type) != 0;
        public int StartingCount(int type) => (int)Native.wpt_map_starting_count(this, (UIntPtr)type);

        /// <summary>The quickest route for an agent type, or null if there is none.</summary>
        public Route FindRoute(int type, int from, int to) =>
            TakeRoute(Native.wpt_map_route(this, (UIntPtr)type, from, to, out var route,
                                           Native.Size<NativeRoute>.Bytes, ErrorBuffer.Pointer), route);

        /// <summary>The way that an order's agents take, or null if they cannot get round.</summary>
        public Route OrderRoute(int order) =>
            TakeRoute(Native.wpt_map_order_route(this, order, out var route,
                                                 Native.Size<NativeRoute>.Bytes, ErrorBuffer.Pointer), route);

        internal static Route TakeRoute(Status status, NativeRoute route)
        {
            if (!ErrorBuffer.Succeeded(status, Status.NotFound))
                return null;
            try {
                return new Route(Native.CopyIds(route.Waypoints, route.WaypointCount), route.Length,
                                 route.Seconds);
            } finally {
                Native.wpt_route_free(ref route);
            }
        }

        /// <summary>Where a wanderer goes from `at`, having come from `from` or Network.NoId.</summary>
        public WanderChance[] Chances(Kind kind, int from, int at) =>
            All<WanderChance>((items, capacity) => Native.wpt_map_chances(
                this, kind, from, at, items, capacity, Native.Size<WanderChance>.Bytes));

        public int NearestWaypoint(Kind kind, Point position) =>
            Native.wpt_map_nearest_waypoint(this, kind, position);

        public bool NearestLane(Kind kind, Point position, out LanePoint point) =>
            Native.wpt_map_nearest_lane(this, kind, position, out point, Native.Size<LanePoint>.Bytes) != 0;

        public int TrackCount => (int)Native.wpt_map_track_count(this);
        public int JunctionCount => (int)Native.wpt_map_junction_count(this);
        public int SignalCount => (int)Native.wpt_map_signal_count(this);

        public TrackInfo GetTrack(uint index) =>
            Found(Native.wpt_map_get_track(this, index, out var track, Native.Size<TrackInfo>.Bytes), track);

        public JunctionInfo GetJunction(uint index) =>
            Found(Native.wpt_map_get_junction(this, index, out var junction, Native.Size<JunctionInfo>.Bytes),
                  junction);

        public SignalPlan GetPlan(uint index)
        {
            var plan = new SignalPlan(Found(
                Native.wpt_map_get_plan(this, index, out var values, Native.Size<NativePlan>.Bytes), values));
            GC.KeepAlive(this);
            return plan;
        }

        public Point[] TrackPoints(uint index) =>
            All<Point>((items, capacity) => Native.wpt_map_track_points(this, index, items, capacity));

        public uint[] NextTracks(uint index) =>
            All<uint>((items, capacity) => Native.wpt_map_track_next(this, index, items, capacity));

        /// <summary>The other tracks on which a vehicle could touch one on this.</summary>
        public uint[] ConflictingTracks(uint index) =>
            All<uint>((items, capacity) => Native.wpt_map_track_conflicts(this, index, items, capacity));

        static T Found<T>(byte isFound, T value)
        {
            if (isFound == 0)
                throw new ArgumentOutOfRangeException("index");
            return value;
        }

        static T[] All<T>(Func<T[], UIntPtr, UIntPtr> read)
        {
            var items = new T[(int)read(null, UIntPtr.Zero)];
            read(items, Native.Capacity(items));
            return items;
        }

        /// <summary>The simulation outlives the map and the network.</summary>
        public Simulation Start(SimulationOptions wanted = default(SimulationOptions))
        {
            Native.wpt_sim_options_defaults(this, out var options, Native.Size<NativeSimOptions>.Bytes);
            options.Seed = wanted.Seed ?? options.Seed;
            options.Mode = wanted.Mode ?? options.Mode;
            options.Step = wanted.Step ?? options.Step;
            options.Threads = wanted.Threads ?? options.Threads;
            options.LocalShare = wanted.LocalShare ?? options.LocalShare;
            options.LocalRadius = wanted.LocalRadius ?? options.LocalRadius;
            options.Empty = Convert.ToByte(wanted.Empty);
            ErrorBuffer.Check(Native.wpt_sim_new(this, ref options, out var sim, ErrorBuffer.Pointer));
            return sim;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override void Dispose(bool disposing)
        {
            if (disposing)
                network?.Dispose();
            base.Dispose(disposing);
            GC.KeepAlive(owner);
        }

        protected override bool ReleaseHandle()
        {
            Native.wpt_map_free(handle);
            return true;
        }
    }
}
