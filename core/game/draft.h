#include "core/edit/draft.h"
