#include "core/edit/shot_game.h"
