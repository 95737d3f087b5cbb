// A loaded network, and the map that is baked from it.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Waypoint
{
    public sealed class Network : SafeHandle
    {
        /// <summary>Stands for no waypoint.</summary>
        public const int NoId = -1;

        Network() : base(IntPtr.Zero, true) { }

        public static Network Load(string path)
        {
            ErrorBuffer.Check(
                Native.wpt_network_load(Native.ToUtf8(path), out var network, ErrorBuffer.Pointer));
            return network;
        }

        /// <summary>For a Unity TextAsset or a Godot resource. The name is for messages.</summary>
        public static Network Load(byte[] xml, string name)
        {
            ErrorBuffer.Check(Native.wpt_network_load_memory(
                xml, (UIntPtr)xml.Length, Native.ToUtf8(name), out var network, ErrorBuffer.Pointer));
            return network;
        }

        public int WaypointCount => (int)Native.wpt_network_waypoint_count(this);
        public int IdAt(int index) => Native.wpt_network_id_at(this, (UIntPtr)index);
        public int FindNamed(string name) => Native.wpt_network_find_named(this, Native.ToUtf8(name));
        public string Name(int id) => Native.FromUtf8(Get(id).Name);

        /// <summary>In metres, with x east and y north.</summary>
        public Point Position(int id) => Native.wpt_network_to_metres(this, Get(id).Position);

        /// <summary>A custom property's value, or null.</summary>
        public string Property(int id, string key) =>
            Native.FromUtf8(Native.wpt_network_property(this, id, Native.ToUtf8(key)));

        /// <summary>The index of one of the file's agent types, or -1.</summary>
        public int FindAgentType(string name) =>
            unchecked((int)(ulong)Native.wpt_network_find_agent_type(this, Native.ToUtf8(name)));

        /// <summary>Sets how many agents of a type the scene starts. Call it before baking.</summary>
        public void SetAgentCount(int type, int count)
        {
            if (Native.wpt_network_get_agent_type(this, (UIntPtr)type, out var values,
                                                  Native.Size<NativeAgentType>.Bytes) == 0)
                throw new ArgumentOutOfRangeException(nameof(type));
            values.Count = count;
            ErrorBuffer.Check(
                Native.wpt_network_set_agent_type(this, (UIntPtr)type, ref values, ErrorBuffer.Pointer));
        }

        /// <summary>Bit n of extraTypes makes room for agents of type n that are added later.</summary>
        public Map Bake(ulong extraTypes = 0)
        {
            Native.wpt_map_options_defaults(out var options, Native.Size<NativeMapOptions>.Bytes);
            options.ExtraTypes = extraTypes;
            ErrorBuffer.Check(Native.wpt_map_bake(this, ref options, out var map, ErrorBuffer.Pointer));
            return map;
        }

        NativeWaypoint Get(int id)
        {
            if (Native.wpt_network_get_waypoint(this, id, out var waypoint,
                                                Native.Size<NativeWaypoint>.Bytes) == 0)
                throw new KeyNotFoundException($"There is no waypoint {id}");
            return waypoint;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.wpt_network_free(handle);
            return true;
        }
    }

    /// <summary>Positions are in metres; Frame.ToMetres gives them from an engine's.</summary>
    public sealed class Map : SafeHandle
    {
        Map() : base(IntPtr.Zero, true) { }

        public int NearestWaypoint(Kind kind, Point position) =>
            Native.wpt_map_nearest_waypoint(this, kind, position);

        public bool NearestLane(Kind kind, Point position, out LanePoint point) =>
            Native.wpt_map_nearest_lane(this, kind, position, out point, Native.Size<LanePoint>.Bytes) != 0;

        /// <summary>The simulation outlives the map and the network.</summary>
        public Simulation Start(SimulationOptions wanted = default(SimulationOptions))
        {
            Native.wpt_sim_options_defaults(this, out var options, Native.Size<NativeSimOptions>.Bytes);
            options.Seed = wanted.Seed ?? options.Seed;
            options.Mode = wanted.Mode ?? options.Mode;
            options.Step = wanted.Step ?? options.Step;
            options.Threads = wanted.Threads ?? options.Threads;
            options.Empty = Convert.ToByte(wanted.Empty);
            ErrorBuffer.Check(Native.wpt_sim_new(this, ref options, out var sim, ErrorBuffer.Pointer));
            return sim;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.wpt_map_free(handle);
            return true;
        }
    }
}
