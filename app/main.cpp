#include "app/program.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("lightsout");
    QCoreApplication::setApplicationVersion(LIGHTSOUT_VERSION);
    return lightsout::cli::runProgram(argc, argv);
}
