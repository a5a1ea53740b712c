#include "core/edit/drawing.h"
