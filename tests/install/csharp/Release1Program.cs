// Written against the four files of release 1, and must use no more. It tries their calls, and
// prints the state hash that a minute of the given XML reaches.
using System;
using System.Text;
using Waypoint;

static class BindingTest
{
    const string Street = @"<waypoints version='1'>
        <waypoint id='1' x='0' y='20' z='3'><neighbours>2</neighbours></waypoint>
        <waypoint id='2' x='150' y='20' z='3' name='Café'>
          <neighbours>1,3</neighbours><property key='shop' value='tea'/><signal/>
        </waypoint>
        <waypoint id='3' x='300' y='20' z='3'><neighbours>2</neighbours></waypoint>
      </waypoints>";

    static readonly Frame Unity = new Frame { Axes = Axes.Unity, Origin = new Point(1000, 0, 0) };

    static void Expect(bool holds, string what)
    {
        if (!holds)
            throw new Exception("Not so: " + what);
    }

    static bool Near(double a, double b) => Math.Abs(a - b) < 0.1;

    static void TryNetwork(Network network)
    {
        Expect(network.WaypointCount == 3 && network.IdAt(2) == 3, "the waypoints are listed");
        Expect(network.FindNamed("Café") == 2 && network.Name(2) == "Café", "names are UTF-8");
        Expect(network.Property(2, "shop") == "tea" && network.Property(1, "shop") == null, "properties");
        Expect(network.FindAgentType("bus") == AgentType.Bus && network.FindAgentType("tram") == -1, "types");
        Expect(Unity.FromMetres(network.Position(2)).X == 1150 && Unity.Yaw(0) == 90, "frames convert");
        Expect(Unity.ToMetres(new Point(1000, 3, 20)).Y == 20, "frames convert back");
        try {
            Network.Load(Encoding.UTF8.GetBytes("<waypoints>\n<waypoint/></waypoints>"), "bad.xml");
            Expect(false, "a bad file throws");
        } catch (WaypointException error) {
            Expect(error.Status == Status.Format && error.Line == 2 && error.Message.Contains("bad.xml"),
                   "the error says where");
        }
    }

    static void TryOneCar(Map map, Simulation sim)
    {
        Expect(map.NearestWaypoint(Kind.Road, new Point(290, 0, 0)) == 3, "the nearest waypoint");
        Expect(map.NearestLane(Kind.Road, new Point(60, 0, 3), out var lane) && Near(lane.Position.Y, 18.25),
               "the nearest lane");
        Expect(sim.TryAddAgent(AgentType.Car, lane.Position, out uint car), "a car is added");
        Expect(sim.TrySetDestination(car, 3), "it takes a destination");

        var poses = new Pose[2];
        Expect(sim.ReadPoses(Unity, 1, poses) == 1, "there is one pose");
        Pose pose = poses[0];
        Expect(pose.Id == car && pose.Destination == 3 && pose.Kind == Kind.Road && pose.IsVisible, "its fields");
        Expect(Near(pose.Position.Y, 3) && Near(pose.Position.Z, 18.25) && Near(pose.Yaw, 90), "Unity's axes");

        // Across both lanes, so that it cannot be passed.
        sim.SetBodies(new[] { new Body { Position = new Point(110, 20, 3), Radius = 3, Height = 2 } }, 1);
        sim.Advance(30);
        sim.ReadPoses(Unity, 1, poses);
        Expect(poses[0].State == AgentState.Waiting && poses[0].Position.X < 1110, "it waits for a body");

        sim.SetBodies(new Body[0], 0);
        sim.Advance(120);
        var events = new TrafficEvent[256];
        Array.Resize(ref events, sim.DrainEvents(events));
        Expect(Array.Exists(events, e => e.Type == TrafficEventType.Arrived && e.Agent == car && e.Waypoint == 3),
               "it arrives");
        var lights = new Light[sim.LightCount];
        Expect(sim.ReadLights(lights) == 2 && lights[1].Waypoint == 2 && lights[1].Kind == Kind.Road, "lights");
        sim.RemoveAgent(car);
        Expect(sim.AgentCount == 0 && sim.AddAgents(AgentType.Car, 2) > car, "ids are not used again");
    }

    static void PlayFrames(Simulation sim, int count, Pose[] poses, TrafficEvent[] events, Body[] bodies)
    {
        for (int frame = 0; frame < count; frame++) {
            sim.SetBodies(bodies, bodies.Length);
            sim.ReadPoses(Unity, sim.Advance(1.0 / 60), poses);
            sim.DrainEvents(events);
        }
    }

    static void TryFramesAndRestore(Simulation sim)
    {
        ulong hash = sim.Hash;
        byte[] saved = sim.Save();
        var poses = new Pose[sim.AgentCount];
        var events = new TrafficEvent[64];
        var bodies = new[] { new Body { Radius = 1, Height = 2 } };
        PlayFrames(sim, 1, poses, events, bodies); // the runtime compiles its stubs
        long before = GC.GetAllocatedBytesForCurrentThread();
        PlayFrames(sim, 600, poses, events, bodies);
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "frames allocate nothing");
        Expect(sim.Hash != hash, "frames move the state on");
        sim.Restore(saved);
        Expect(sim.Hash == hash, "a saved state comes back");
        sim.Step();
        sim.RestoreEdited(saved);
        Expect(sim.Hash == hash, "the call for an edited network takes the same one too");
    }

    static void Main(string[] arguments)
    {
        using (var network = Network.Load(Encoding.UTF8.GetBytes(Street), "street.xml")) {
            TryNetwork(network);
            network.SetAgentCount(AgentType.Car, 4);
            using (var map = network.Bake())
            using (var full = map.Start())
            using (var empty = map.Start(new SimulationOptions { Empty = true })) {
                Expect(full.AgentCount == 4, "the scene's count is started");
                TryOneCar(map, empty);
            }
        }

        using (var network = Network.Load(arguments[0]))
        using (var map = network.Bake())
        using (var sim = map.Start(new SimulationOptions { Mode = Mode.Trips, Seed = 7, Threads = 2 })) {
            for (int step = 0; step < 600; step++)
                sim.Step();
            Console.WriteLine(sim.Hash.ToString("x16"));
            TryFramesAndRestore(sim);
        }
    }
}
