#include "core/edit/stroke.h"
