#include "core/edit/rule_edits.h"
