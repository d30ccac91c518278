// Takes libusb's place, through LD_PRELOAD, in st-flash, st-info and OpenOCD. The only devices are
// the ST-LINKs of scripts/virtual_board/stlink.py, on the loopback port $VIRTUAL_STLINK_PORT.
//
// A request is two words, a kind and a length. A kind below 256 is a bulk endpoint. One that goes
// out is followed by its bytes and has no reply. The other kinds are answered by one word.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { COUNT_DEVICES = 256, OPEN, CLAIM };
enum { ERROR_NO_DEVICE = -4, TRANSFER_COMPLETED = 0, TRANSFER_NO_DEVICE = 5 };
enum { PRODUCT_TEXT = 2, SERIAL_TEXT = 3 };
#define ENDPOINT_IN 0x80
#define MOST_DEVICES 4
#define SERIAL_CHARACTERS 24

// The layout of libusb's struct libusb_transfer.
typedef struct transfer {
    void *handle;
    uint8_t flags, endpoint, type;
    unsigned timeout;
    int status, length, actual_length;
    void (*callback)(struct transfer *);
    void *user_data;
    uint8_t *buffer;
    int packets;
} transfer;

static int connection = -1;
static int devices[MOST_DEVICES]; // a device, and its handle, is the address of one

static bool put(const void *bytes, size_t length) {
    return send(connection, bytes, length, MSG_NOSIGNAL) == (ssize_t)length;
}

static bool get(void *bytes, size_t length) {
    return length == 0 || recv(connection, bytes, length, MSG_WAITALL) == (ssize_t)length;
}

static int ask(uint32_t kind) {
    const uint32_t request[] = {kind, 0};
    int32_t answer;
    return put(request, sizeof request) && get(&answer, sizeof answer) ? answer : ERROR_NO_DEVICE;
}

int libusb_init(void **context) {
    const char *port = getenv("VIRTUAL_STLINK_PORT");
    if (connection < 0 && port) {
        const struct sockaddr_in address = {.sin_family = AF_INET,
                                            .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                            .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
        connection = socket(AF_INET, SOCK_STREAM, 0);
        setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        // If it fails, there are no devices.
        (void)connect(connection, (const struct sockaddr *)&address, sizeof address);
    }
    if (context) {
        *context = &connection;
    }
    return 0;
}

ssize_t libusb_get_device_list(void *context, void ***list) {
    (void)context;
    static void *found[MOST_DEVICES + 1];
    const int wanted = ask(COUNT_DEVICES);
    int count = 0;
    for (; count < wanted && count < MOST_DEVICES; count++) {
        found[count] = &devices[count];
    }
    found[count] = NULL;
    *list = found;
    return count;
}

// An ST-LINK/V2-1: vendor 0483, product 374B.
int libusb_get_device_descriptor(void *device, uint8_t *descriptor) {
    (void)device;
    static const uint8_t fields[18] = {
        18, 1, [8] = 0x83, 0x04, 0x4B, 0x37, [15] = PRODUCT_TEXT, SERIAL_TEXT, 1};
    memcpy(descriptor, fields, sizeof fields);
    return 0;
}

int libusb_open(void *device, void **handle) {
    const int status = ask(OPEN);
    *handle = status == 0 ? device : NULL;
    return status;
}

int libusb_claim_interface(void *handle, int number) {
    (void)handle, (void)number;
    return ask(CLAIM);
}

void *libusb_get_device(void *handle) {
    return handle;
}

int libusb_get_string_descriptor_ascii(const int *handle, uint8_t index, char *text, int room) {
    return index == SERIAL_TEXT
               ? snprintf(text, (size_t)room, "51A1%020X", (unsigned)(handle - devices) + 10)
               : snprintf(text, (size_t)room, "STM32 STLink");
}

// The flashers make such a transfer only for the list of languages and for the serial number.
int libusb_control_transfer(const int *handle, uint8_t type, uint8_t request, uint16_t value,
                            uint16_t language, uint8_t *data, uint16_t room, unsigned timeout) {
    (void)type, (void)request, (void)language, (void)timeout;
    uint8_t descriptor[2 + 2 * SERIAL_CHARACTERS] = {4, 3, 0x09, 0x04};
    if ((uint8_t)value != 0) {
        char serial[SERIAL_CHARACTERS + 1];
        libusb_get_string_descriptor_ascii(handle, SERIAL_TEXT, serial, sizeof serial);
        descriptor[0] = sizeof descriptor;
        for (size_t i = 0; i < SERIAL_CHARACTERS; i++) {
            descriptor[2 + 2 * i] = (uint8_t)serial[i];
            descriptor[3 + 2 * i] = 0;
        }
    }
    const int length = descriptor[0] < room ? descriptor[0] : room;
    memcpy(data, descriptor, (size_t)length);
    return length;
}

int libusb_get_configuration(void *handle, int *number) {
    (void)handle;
    *number = 1;
    return 0;
}

int libusb_get_config_descriptor(void *device, uint8_t index, void **descriptor) {
    (void)device, (void)index;
    static uint8_t first[64] __attribute__((aligned(8))) = {[5] = 1}; // bConfigurationValue
    *descriptor = first;
    return 0;
}

int libusb_bulk_transfer(void *handle, uint8_t endpoint, uint8_t *data, int length, int *moved,
                         unsigned timeout) {
    (void)handle, (void)timeout;
    const uint32_t request[] = {endpoint, (uint32_t)length};
    const bool done =
        put(request, sizeof request) &&
        (endpoint & ENDPOINT_IN ? get(data, (size_t)length) : put(data, (size_t)length));
    *moved = done ? length : 0;
    return done ? 0 : ERROR_NO_DEVICE;
}

transfer *libusb_alloc_transfer(int packets) {
    (void)packets;
    return calloc(1, sizeof(transfer));
}

void libusb_free_transfer(transfer *finished) {
    free(finished);
}

// It is over at once, so no events are left to handle.
int libusb_submit_transfer(transfer *job) {
    const int error = libusb_bulk_transfer(job->handle, job->endpoint, job->buffer, job->length,
                                           &job->actual_length, job->timeout);
    job->status = error ? TRANSFER_NO_DEVICE : TRANSFER_COMPLETED;
    job->callback(job);
    return 0;
}

#define DOES_NOTHING(name)                                                                         \
    int libusb_##name(void) {                                                                      \
        return 0;                                                                                  \
    }

DOES_NOTHING(exit)
DOES_NOTHING(set_option)
DOES_NOTHING(free_device_list)
DOES_NOTHING(free_config_descriptor)
DOES_NOTHING(get_bus_number)
DOES_NOTHING(get_device_address)
DOES_NOTHING(close)
DOES_NOTHING(kernel_driver_active)
DOES_NOTHING(release_interface)
DOES_NOTHING(handle_events_completed)
DOES_NOTHING(handle_events_timeout_completed)
