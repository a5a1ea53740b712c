#include "core/edit/teaching.h"
