#include "core/edit/free_board.h"
