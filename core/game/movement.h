#include "core/edit/movement.h"
