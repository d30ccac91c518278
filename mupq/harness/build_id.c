// A file of its own, so that a new id recompiles nothing else.
#include "adapter.h"

#define TEXT(token) #token
#define EXPANDED_TEXT(macro) TEXT(macro)

const char adapter_build_id[] = EXPANDED_TEXT(KPQC_BUILD_ID);
