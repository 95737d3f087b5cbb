// Running traffic: its clock, its events and its saved games. Three more files add to the class.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    /// <summary>
    /// It belongs to one thread at a time. A method that takes an array fills it from the start and
    /// returns how many items it filled in. Only Map, Save and a call that throws allocate.
    /// </summary>
    public sealed partial class Simulation : SafeHandle
    {
        Map map;

        Simulation() : base(IntPtr.Zero, true) { }

        public double Time => Native.wpt_sim_time(this);
        public ulong StepCount => Native.wpt_sim_step_count(this);
        public ulong TripCount => Native.wpt_sim_trip_count(this);

        /// <summary>Formatted as "x16", this is the state_hash of `waypoint simulate`.</summary>
        public ulong Hash => Native.wpt_sim_hash(this);

        public void Step() => Native.wpt_sim_step(this);

        /// <summary>Takes the steps that a frame calls for. Returns the blend for ReadPoses.</summary>
        public double Advance(double seconds) => Native.wpt_sim_advance(this, seconds);

        /// <summary>The most that one Advance takes after a hitch; 0 is no limit.</summary>
        public void SetCatchUpLimit(double seconds) =>
            ErrorBuffer.Check(Native.wpt_sim_set_catch_up_limit(this, seconds, ErrorBuffer.Pointer));

        public int DrainEvents(TrafficEvent[] events) =>
            (int)Native.wpt_sim_drain_events(
                this, events, Native.Capacity(events), Native.Size<TrafficEvent>.Bytes);

        public ulong DroppedEvents => Native.wpt_sim_dropped_events(this);

        /// <summary>The map that it runs on. SetMap and a restore dispose of it: ask again.</summary>
        public Map Map
        {
            get {
                if (map == null || map.IsClosed)
                    map = new Map(this, Native.wpt_sim_map(this));
                return map;
            }
        }

        /// <summary>Goes on with the same agents on an edited network.</summary>
        public void SetMap(Map edited) => LeaveMap(Native.wpt_sim_set_map(this, edited, ErrorBuffer.Pointer));

        public byte[] Save()
        {
            var buffer = new byte[(int)Native.wpt_sim_save(this, null, UIntPtr.Zero)];
            Native.wpt_sim_save(this, buffer, Native.Capacity(buffer));
            return buffer;
        }

        public void Restore(byte[] saved) =>
            LeaveMap(Native.wpt_sim_restore(this, saved, Native.Capacity(saved), ErrorBuffer.Pointer));

        /// <summary>
        /// Restores on a network that may have been edited since. There is a Displaced or a Removed
        /// event for each agent that could not stay where it was.
        /// </summary>
        public void RestoreEdited(byte[] saved) =>
            LeaveMap(Native.wpt_sim_restore_edited(this, saved, Native.Capacity(saved), ErrorBuffer.Pointer));

        void LeaveMap(Status status)
        {
            ErrorBuffer.Check(status);
            map?.Dispose();
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override void Dispose(bool disposing)
        {
            if (disposing)
                map?.Dispose();
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            Native.wpt_sim_free(handle);
            return true;
        }
    }
}
