"""The Qt interface and the command line. Holds no rule."""
