// The values that the binding hands over. Each struct is laid out as its C twin, which has the details.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public enum Status { Ok, Memory, Argument, NotFound, IO, Format, Version, Limit, NoRoom, Cancelled }
    public enum Kind { Road, Footpath, Waterway }
    public enum Mode { Wander, Trips }
    public enum Axes { Native, Unity, Unreal, Godot, Screen }
    public enum AgentState : byte { Moving, Waiting, Stopped, Inside, Away, HandedOver }
    public enum LightColour : byte { Red, Amber, Green }

    public enum TrafficEventType
    {
        Arrived, Stopped, EnteredBuilding, LeftBuilding, WentAway, CameBack, OrderFinished,
        SignalChanged, Displaced, Removed, Contact, Spawned, Retired,
    }

    public enum WaitReason
    {
        None, Queue, Crossing, Priority, Room, Signal, Stop, Building, Pedestrians, Traffic, Body,
        Closed,
    }

    /// <summary>What a vehicle shows or sounds. An indicator stays on: the game makes it blink.</summary>
    [Flags]
    public enum Cues : ushort
    {
        None = 0, BrakeLights = 1, LeftIndicator = 2, RightIndicator = 4, Horn = 8, Siren = 16,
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

        public double Heading(double yaw) => Native.wpt_frame_heading(ref this, yaw);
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
        public float Acceleration, Steering, Roll;
        public Cues Cues;

        /// <summary>A random number that the agent keeps for life, to choose its model by.</summary>
        public ushort Variant;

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

        /// <summary>Of a contact.</summary>
        public double Speed;
        public uint Body;
    }

    /// <summary>Something that the game moves: a disc, or a box if it has a length.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public Point Position;
        public double VelocityX, VelocityY, Radius, Height;
        public double Length, Width, Heading;
        public uint Id;

        /// <summary>The id that a vehicle has as a body while it is handed over.</summary>
        public static uint OfAgent(uint agent) => 0x80000000 | agent;
    }

    /// <summary>The light at one lane's stop line, or at one kerb.</summary>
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

    /// <summary>All about one agent, in metres and radians.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct AgentInfo
    {
        readonly UIntPtr size;
        public uint Id;
        readonly UIntPtr type;
        public Kind Kind;
        readonly int state;
        public Point Position;
        public double Heading, Pitch, Speed, Length, Width;
        public int Destination, Order;
        public uint Trips, Track;
        public WaitReason Wait;
        public uint WaitsFor;

        public int Type => (int)type;
        public AgentState State => (AgentState)state;

        /// <summary>One lower-case word each, as in the command line's traces.</summary>
        public string StateName => Native.FromUtf8(Native.wpt_state_name(state));
        public string WaitName => Native.FromUtf8(Native.wpt_wait_name(Wait));
    }

    /// <summary>The agents of one kind round a focus.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Population
    {
        public double InnerRadius, ViewDistance, OuterRadius;

        /// <summary>For each kilometre of lane or path.</summary>
        public double Density;
        UIntPtr limit;

        public int Limit { get { return (int)limit; } set { limit = (UIntPtr)value; } }
    }

    /// <summary>A place round which traffic gathers. Start from Defaults.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Focus
    {
        public Point Position;
        public double Yaw, ViewAngle;
        public ulong Types;
        public Population Cars, Pedestrians, Boats;

        public static Focus Defaults(Frame frame)
        {
            Native.wpt_focus_defaults(ref frame, out var focus, Native.Size<Focus>.Bytes);
            return focus;
        }
    }

    /// <summary>A vehicle that is handed over, in a frame's terms and in degrees.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct VehicleMotion
    {
        internal UIntPtr Size;
        public Point Position, Velocity;
        public double Yaw, Pitch, Roll;
    }

    /// <summary>Totals for a lane or a junction, since the start or the last new map.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TrafficLoad
    {
        readonly UIntPtr size;
        public ulong Passed;
        public double Flow, Delay, MeanDelay;
        public uint Vehicles, Queue;
        public double Fullness;
    }

    /// <summary>What is left null comes from the scene that was saved with the network.</summary>
    public struct SimulationOptions
    {
        public ulong? Seed;
        public Mode? Mode;
        public double? Step;
        public uint? Threads;
        public double? LocalShare, LocalRadius;

        /// <summary>Start without the scene's agents.</summary>
        public bool Empty;
    }
}
