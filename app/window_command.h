#pragma once

#include "app/cli/command.h"

namespace lightsout::cli {

Command windowCommand();

} // namespace lightsout::cli
