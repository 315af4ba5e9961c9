#include "src/worker/ending.h"

#include <fcntl.h>

static int64_t resident_bytes(void)
{
    char text[128];
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);

    if (file < 0) {
        return (int64_t)zend_memory_usage(true); /* a chroot with no /proc */
    }
    ssize_t size = read(file, text, sizeof text);
    rq_bytes pages = {text, size > 0 ? (size_t)size : 0};
    close(file);
    rq_bytes_cut(&pages, ' ');
    return rq_bytes_to_integer(rq_bytes_cut(&pages, ' ')) * sysconf(_SC_PAGESIZE);
}

void rq_ending_check_memory(rq_loop *loop)
{
    if (loop->max_memory > 0 && !loop->ending && resident_bytes() > loop->max_memory) {
        loop->ending = RQ_ENDING_LIMIT;
    }
}
