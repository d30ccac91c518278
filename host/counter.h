// The host's counter, behind hal_cycles, hal_busy_cycles, hal_counter_name and hal_counter_hz.
#ifndef KPQC_HOST_COUNTER_H
#define KPQC_HOST_COUNTER_H

void counter_init(void);

#endif
