title: SUMO quit over an error in its own input files
match:
  - output: 'Error: (?!tcpip::|Storage::|Could not connect|connection closed).{5,180}?Quitting \(on error\)'
    unless: {output: 'Address already in use|Unable to create listening socket|peer shutdown'}
  - output: 'Quitting \(on error\)'
    unless: {output: 'Address already in use|Unable to create listening socket|tcpip::|peer shutdown'}
    confidence: likely
  - output: 'Error: (?:The edge .{1,80} within the route|Vehicle .{1,80} has no valid route|No connection between edge|The (?:route|vehicle type) .{0,80}for vehicle .{1,80} is not known|Another (?:vehicle|edge|logic) with (?:the )?id)'
  - output: '\.(?:net|rou|add)\.xml.? is not accessible|Could not access configuration .{0,200}\.sumo\.?cfg'
explains: [sumo.connection, python.file-missing]
explanation: >-
  The real error is the line that SUMO printed before "Quitting (on error)". The TraCI exception after it
  only says that the program has gone.
fixes:
  - text: >-
      If a file is "not accessible", run from the folder that the paths assume or make them absolute. Paths
      in a `.sumocfg` are relative to that file.
  - text: >-
      If an edge, lane or route is unknown or invalid, the route and additional files do not belong to this
      network. Generate them again from it, with the SUMO release that the project names.
  - text: Run `sumo -c` on the configuration by hand until it passes, before going back to Python.
references:
  - https://github.com/LucasAlegre/sumo-rl/issues/54
examples:
  match:
    # SUMO 1.28
    - |
      Error: File 'missing.net.xml' is not accessible (No such file or directory).
      Quitting (on error).
      Traceback (most recent call last):
        File "/home/user/venv/lib/python3.11/site-packages/traci/connection.py", line 137, in _sendExact
          raise FatalTraCIError("Connection closed by SUMO.")
      traci.exceptions.FatalTraCIError: Connection closed by SUMO.
  near_miss:
    - |
      Error: tcpip::Socket::accept() Unable to create listening socket: Address already in use
      Quitting (on error).
