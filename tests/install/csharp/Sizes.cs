// Prints the size of each of the binding's structs that is named, as C is to see it.
using System;
using System.Runtime.InteropServices;

static class Sizes
{
    static void Main(string[] names)
    {
        foreach (string name in names)
            Console.WriteLine(name + " " + Marshal.SizeOf(Type.GetType("Waypoint." + name, true)));
    }
}
