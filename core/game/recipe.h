#include "core/generate/recipe.h"
