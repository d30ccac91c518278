// The AES that may leak its inputs. Here it is the constant-time one under other names.
#ifndef AES_PUBLICINPUTS_H
#define AES_PUBLICINPUTS_H

#include "aes.h"

typedef kpqc_aes aes128ctx_publicinputs, aes192ctx_publicinputs, aes256ctx_publicinputs;

KPQC_DECLARE_AES(aes128, _publicinputs);
KPQC_DECLARE_AES(aes192, _publicinputs);
KPQC_DECLARE_AES(aes256, _publicinputs);

#endif
