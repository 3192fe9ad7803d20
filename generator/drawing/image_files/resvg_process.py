"""A script that draws one SVG. A process can be stopped if it runs away, and a thread cannot.

It takes resvg's arguments on standard input, and gives a PNG on standard output.
"""

import marshal
import sys

if __name__ == "__main__":
    sys.path, most_bytes, arguments = marshal.load(sys.stdin.buffer)
    # Other systems have no such limit, or do not keep to it.
    if sys.platform == "linux":
        import resource

        if not 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] <= most_bytes:
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    import resvg_py

    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**arguments))
