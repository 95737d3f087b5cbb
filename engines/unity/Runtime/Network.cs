// A network: its waypoints, names, properties, agent types and orders.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public sealed class Network : SafeHandle
    {
        /// <summary>Stands for no waypoint.</summary>
        public const int NoId = -1;

        const int BakedJson = 2, PackedMap = 4; // as in wpt_export_format

        readonly Map owner;

        Network() : base(IntPtr.Zero, true) { }

        internal Network(Map owner, IntPtr borrowed) : base(IntPtr.Zero, false)
        {
            this.owner = owner;
            SetHandle(borrowed);
        }

        /// <summary>XML needs libwaypoint and libxml2 too. A game ships a Map instead.</summary>
        public static Network Load(string path)
        {
            bool isPacked = path.EndsWith(".wpmap", StringComparison.OrdinalIgnoreCase);
            return Unpack(isPacked ? File.ReadAllBytes(path) : NetworkXml.PackFile(path), path);
        }

        /// <summary>The bytes of XML or of a packed map. The name is for messages.</summary>
        public static Network Load(byte[] xml, string name)
        {
            bool isPacked = xml.Length > 1 && xml[0] == 0x89 && xml[1] == 'W';
            return Unpack(isPacked ? xml : NetworkXml.Pack(xml, name), name);
        }

        static Network Unpack(byte[] packed, string name)
        {
            ErrorBuffer.Check(Native.wpt_network_unpack(
                packed, Native.Capacity(packed), Native.ToUtf8(name), IntPtr.Zero, out var network,
                out _, out _, ErrorBuffer.Pointer));
            return network;
        }

        public int WaypointCount => (int)Native.wpt_network_waypoint_count(this);
        public int IdAt(int index) => Native.wpt_network_id_at(this, (UIntPtr)index);
        public int FindNamed(string name) => Native.wpt_network_find_named(this, Native.ToUtf8(name));
        public string Name(int id) => Text(Get(id).Name);

        /// <summary>In metres, with x east and y north.</summary>
        public Point Position(int id) => Native.wpt_network_to_metres(this, Get(id).Position);

        /// <summary>The waypoints that can be travelled to from this one.</summary>
        public int[] Neighbours(int id)
        {
            var count = Native.wpt_network_neighbours(this, id, out var ids);
            int[] copy = Native.CopyIds(ids, count);
            GC.KeepAlive(this);
            return copy;
        }

        /// <summary>A custom property's value, or null.</summary>
        public string Property(int id, string key) =>
            Text(Native.wpt_network_property(this, id, Native.ToUtf8(key)));

        public string LinkProperty(int from, int to, string key) =>
            Text(Native.wpt_network_link_property(this, from, to, Native.ToUtf8(key)));

        public int AgentTypeCount => (int)Native.wpt_network_agent_type_count(this);

        /// <summary>The index of one of the file's agent types, or -1.</summary>
        public int FindAgentType(string name) =>
            unchecked((int)(ulong)Native.wpt_network_find_agent_type(this, Native.ToUtf8(name)));

        public AgentTypeInfo GetAgentType(int type)
        {
            NativeAgentType values = ReadType(type);
            return new AgentTypeInfo {
                Name = Text(values.Name), Kind = values.Kind, Count = values.Count,
                Length = values.Length, Width = values.Width, Height = values.Height,
                TopSpeed = values.TopSpeed, Colour = values.Colour,
            };
        }

        /// <summary>The id of the order, such as a bus line, that has this name; or -1.</summary>
        public int FindOrder(string name)
        {
            for (int i = 0; i < (int)Native.wpt_network_order_count(this); i++) {
                int id = Native.wpt_network_order_id_at(this, (UIntPtr)i);
                Native.wpt_network_get_order(this, id, out var order, Native.Size<NativeOrder>.Bytes);
                if (Text(order.Name) == name)
                    return id;
            }
            return -1;
        }

        /// <summary>Sets how many agents of a type the scene starts. Call it before baking.</summary>
        public void SetAgentCount(int type, int count)
        {
            if (owner != null)
                throw new InvalidOperationException("A map's own network cannot be changed");
            NativeAgentType values = ReadType(type);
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

        /// <summary>One route without a whole bake, or null if there is none.</summary>
        public Route PlanRoute(int type, int from, int to) =>
            Map.TakeRoute(Native.wpt_plan_route(this, (UIntPtr)type, from, to, out var route,
                                                Native.Size<NativeRoute>.Bytes, ErrorBuffer.Pointer), route);

        /// <summary>Lanes, turning curves and signal plans, as JSON in a frame's axes.</summary>
        public string ExportBakedJson(Frame frame)
        {
            NativeExportSettings settings = Settings(BakedJson, frame);
            ErrorBuffer.Check(
                Native.wpt_export_baked(this, ref settings, out var text, out var length, ErrorBuffer.Pointer));
            return Encoding.UTF8.GetString(Native.Take(text, length));
        }

        /// <summary>Bakes it and writes a .wpmap file.</summary>
        public void ExportPackedMap(string path)
        {
            NativeExportSettings settings = Settings(PackedMap, default(Frame));
            ErrorBuffer.Check(
                Native.wpt_export_file(this, ref settings, Native.ToUtf8(path), ErrorBuffer.Pointer));
        }

        static NativeExportSettings Settings(int format, Frame frame)
        {
            Native.wpt_export_settings_defaults(out var settings, Native.Size<NativeExportSettings>.Bytes);
            settings.Format = format;
            settings.Frame = frame;
            return settings;
        }

        // The network owns the text, so the collector must not take it meanwhile.
        string Text(IntPtr text)
        {
            string copy = Native.FromUtf8(text);
            GC.KeepAlive(this);
            return copy;
        }

        NativeWaypoint Get(int id)
        {
            if (Native.wpt_network_get_waypoint(this, id, out var waypoint,
                                                Native.Size<NativeWaypoint>.Bytes) == 0)
                throw new KeyNotFoundException($"There is no waypoint {id}");
            return waypoint;
        }

        NativeAgentType ReadType(int type)
        {
            if (Native.wpt_network_get_agent_type(this, (UIntPtr)type, out var values,
                                                  Native.Size<NativeAgentType>.Bytes) == 0)
                throw new ArgumentOutOfRangeException(nameof(type));
            return values;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.wpt_network_free(handle);
            return true;
        }
    }
}
