// Running traffic. Nothing here allocates, except Save and a call that throws.
using System;
using System.Runtime.InteropServices;

namespace Waypoint
{
    /// <summary>It belongs to one thread at a time.</summary>
    public sealed class Simulation : SafeHandle
    {
        Simulation() : base(IntPtr.Zero, true) { }

        public int AgentCount => (int)Native.wpt_sim_agent_count(this);
        public int LightCount =>
            (int)Native.wpt_sim_read_lights(this, null, UIntPtr.Zero, Native.Size<Light>.Bytes);
        public double Time => Native.wpt_sim_time(this);

        /// <summary>Formatted as "x16", this is the state_hash of `waypoint simulate`.</summary>
        public ulong Hash => Native.wpt_sim_hash(this);

        public void Step() => Native.wpt_sim_step(this);

        /// <summary>Takes the steps that a frame calls for. Returns the blend for ReadPoses.</summary>
        public double Advance(double seconds) => Native.wpt_sim_advance(this, seconds);

        // The next three fill your array from its start, and return how many items they filled in.

        public int ReadPoses(Frame frame, double blend, Pose[] poses) =>
            Math.Min(poses.Length, (int)Native.wpt_sim_read_poses_in(
                this, ref frame, blend, poses, (UIntPtr)poses.Length, Native.Size<Pose>.Bytes));

        public int ReadLights(Light[] lights) =>
            Math.Min(lights.Length, (int)Native.wpt_sim_read_lights(
                this, lights, (UIntPtr)lights.Length, Native.Size<Light>.Bytes));

        public int DrainEvents(TrafficEvent[] events) =>
            (int)Native.wpt_sim_drain_events(
                this, events, (UIntPtr)events.Length, Native.Size<TrafficEvent>.Bytes);

        /// <summary>Replaces all bodies with the array's first few.</summary>
        public void SetBodies(Body[] bodies, int count)
        {
            if (count < 0 || count > bodies.Length)
                throw new ArgumentOutOfRangeException(nameof(count));
            ErrorBuffer.Check(Native.wpt_sim_set_bodies(
                this, bodies, (UIntPtr)count, Native.Size<Body>.Bytes, ErrorBuffer.Pointer));
        }

        public void SetLinkClosed(int from, int to, bool closed) =>
            ErrorBuffer.Check(Native.wpt_sim_set_link_closed(
                this, from, to, Convert.ToByte(closed), ErrorBuffer.Pointer));

        /// <summary>Spreads them over the map, and returns the first of their ids.</summary>
        public uint AddAgents(int type, int count)
        {
            ErrorBuffer.Check(Native.wpt_sim_add_agents(
                this, (UIntPtr)type, (UIntPtr)count, out uint first, ErrorBuffer.Pointer));
            return first;
        }

        /// <summary>Adds one near a position in metres. False if there is no room.</summary>
        public bool TryAddAgent(int type, Point position, out uint id) =>
            Succeeded(Native.wpt_sim_add_agent(this, (UIntPtr)type, position, out id, ErrorBuffer.Pointer),
                      Status.NoRoom);

        public void RemoveAgent(uint id) =>
            ErrorBuffer.Check(Native.wpt_sim_remove_agent(this, id, ErrorBuffer.Pointer));

        /// <summary>False if the agent could not get there and back.</summary>
        public bool TrySetDestination(uint id, int waypoint) =>
            Succeeded(Native.wpt_sim_set_destination(this, id, waypoint, ErrorBuffer.Pointer),
                      Status.NotFound);

        public void SetOrder(uint id, int order) =>
            ErrorBuffer.Check(Native.wpt_sim_set_order(this, id, order, ErrorBuffer.Pointer));

        public byte[] Save()
        {
            var buffer = new byte[(int)Native.wpt_sim_save(this, null, UIntPtr.Zero)];
            Native.wpt_sim_save(this, buffer, (UIntPtr)buffer.Length);
            return buffer;
        }

        public void Restore(byte[] saved) =>
            ErrorBuffer.Check(
                Native.wpt_sim_restore(this, saved, (UIntPtr)saved.Length, ErrorBuffer.Pointer));

        /// <summary>
        /// Restores on a network that may have been edited since. There is a Displaced or a Removed
        /// event for each agent that could not stay where it was.
        /// </summary>
        public void RestoreEdited(byte[] saved) =>
            ErrorBuffer.Check(Native.wpt_sim_restore_edited(this, saved, (UIntPtr)saved.Length,
                                                            ErrorBuffer.Pointer));

        static bool Succeeded(Status status, Status expectedFailure)
        {
            if (status == expectedFailure)
                return false;
            ErrorBuffer.Check(status);
            return true;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.wpt_sim_free(handle);
            return true;
        }
    }
}
