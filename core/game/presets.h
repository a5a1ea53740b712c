#include "core/board/presets.h"
