// What schemes use of pqm4's HAL, to debug or to profile themselves.
#ifndef HAL_H
#define HAL_H

#include <stdint.h>
#include <stdlib.h>

// Neither does anything: the link and the counter are the harness's.
void hal_send_str(const char *text);
uint64_t hal_get_time(void);

#endif
