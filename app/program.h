#pragma once

namespace lightsout::cli {

int runProgram(int& argc, char** argv);

} // namespace lightsout::cli
