#include "core/edit/lettering.h"
