#include "app/program.h"

int main(int argc, char** argv) {
    return lightsout::cli::runProgram(argc, argv);
}
