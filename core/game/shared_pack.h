#include "core/edit/shared_pack.h"
