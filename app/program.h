#pragma once

namespace lightsout::cli {

/// Picks the command, starts as much of Qt as it needs, and runs it.
int runProgram(int& argc, char** argv);

} // namespace lightsout::cli
