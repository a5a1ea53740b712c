#pragma once

#include "app/cli/command.h"

namespace lightsout::cli {

/// The command with no name, which opens the window.
Command windowCommand();

} // namespace lightsout::cli
