#include "core/play/game.h"
