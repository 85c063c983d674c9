"""Record C and C++: a copy of the source gets calls to `recorder.cpp`, and is built with it."""
