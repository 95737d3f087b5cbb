// The values that the binding hands over. Each struct is laid out as its C twin, which has the details.
using System;
using System.Runtime.InteropServices;

namespace Waypoint
{
    public enum Status { Ok, Memory, Argument, NotFound, IO, Format, Version, Limit, NoRoom, Cancelled }
    public enum Kind { Road, Footpath, Waterway }
    public enum Mode { Wander, Trips }
    public enum Axes { Native, Unity, Unreal, Godot, Screen }
    public enum AgentState : byte { Moving, Waiting, Stopped, Inside, Away }
    public enum LightColour : byte { Red, Amber, Green }

    public enum TrafficEventType
    {
        Arrived, Stopped, EnteredBuilding, LeftBuilding, WentAway, CameBack, OrderFinished,
        SignalChanged, Displaced, Removed,
    }

    /// <summary>The indices of the agent types that every network has.</summary>
    public static class AgentType
    {
        public const int Car = 0, Bus = 1, Pedestrian = 2, Boat = 3;
    }

    public sealed class WaypointException : Exception
    {
        internal WaypointException(Status status, int line, string message) : base(message)
        {
            Status = status;
            Line = line;
        }

        public Status Status { get; }

        /// <summary>In the input, from 1; 0 where there is none.</summary>
        public int Line { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        public double X, Y, Z;

        public Point(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    /// <summary>An engine's convention, and where the network's origin lies in the level.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Frame
    {
        public Axes Axes;
        public double PixelsPerMetre;
        public Point Origin;

        public Point FromMetres(Point metres) => Native.wpt_frame_from_metres(ref this, metres);
        public Point ToMetres(Point position) => Native.wpt_frame_to_metres(ref this, position);

        /// <summary>From radians anticlockwise from east to the engine's degrees.</summary>
        public double Yaw(double heading) => Native.wpt_frame_yaw(ref this, heading);
    }

    /// <summary>An agent in a frame's axes and units, with angles in degrees.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Pose
    {
        public Point Position;
        public float Yaw, Pitch, Speed;
        public uint Id;
        public int Destination;
        public ushort Type;
        readonly byte kind;
        public AgentState State;

        public Kind Kind => (Kind)kind;
        public bool IsVisible => State != AgentState.Inside && State != AgentState.Away;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct TrafficEvent
    {
        public double Time;
        public TrafficEventType Type;
        public uint Agent;
        public int Waypoint;
    }

    /// <summary>A disc that traffic avoids, in metres with x east and y north.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public Point Position;
        public double VelocityX, VelocityY, Radius, Height;
    }

    /// <summary>The light at one lane's stop line, in metres and radians.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Light
    {
        public Point Position;
        public float Heading, Width;
        public int Waypoint;
        readonly byte kind;
        public LightColour Colour;

        public Kind Kind => (Kind)kind;
    }

    /// <summary>A place on a lane, in metres and radians.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LanePoint
    {
        readonly UIntPtr size;
        public uint Track;
        public double Along;
        public Point Position;
        public double Heading;
    }

    /// <summary>What is left null comes from the scene that was saved with the network.</summary>
    public struct SimulationOptions
    {
        public ulong? Seed;
        public Mode? Mode;
        public double? Step;
        public uint? Threads;

        /// <summary>Start without the scene's agents.</summary>
        public bool Empty;
    }
}
