// Preloaded into a process, this makes the disk under its *.sqlite files slow or faulty.
// Each fault lasts while a file of its name is in the folder $DISK_FAULTS.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((typeof(&name))dlsym(RTLD_NEXT, #name))
#define FAIL(code) (errno = code, -1)

// The number in the fault's file, or 0. A file named NAME-once is used up by being read.
static int fault(const char *name) {
  char path[4096];
  int number = 0;
  snprintf(path, sizeof path, "%s/%s", getenv("DISK_FAULTS"), name);
  FILE *file = fopen(path, "r");
  if (!file) return 0;
  if (fscanf(file, "%d", &number) != 1 || (strstr(name, "-once") && unlink(path))) number = 0;
  fclose(file);
  return number;
}

static int is_database(int fd) {
  char link[64], path[4096] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  return readlink(link, path, sizeof path - 1) > 0 && strstr(path, ".sqlite");
}

static int slow_sync(int fd, int (*sync)(int)) {
  if (is_database(fd)) usleep(1000 * (fault("sync-ms") + fault("sync-ms-once")));
  return sync(fd);
}

int fsync(int fd) { return slow_sync(fd, REAL(fsync)); }
int fdatasync(int fd) { return slow_sync(fd, REAL(fdatasync)); }

ssize_t pread64(int fd, void *buffer, size_t size, off64_t at) {
  if (fault("read-error") && is_database(fd)) return FAIL(EIO);
  return REAL(pread64)(fd, buffer, size, at);
}

ssize_t pwrite64(int fd, const void *buffer, size_t size, off64_t at) {
  if (fault("full") && is_database(fd)) return FAIL(ENOSPC);
  return REAL(pwrite64)(fd, buffer, size, at);
}

int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = va_arg(rest, int);
  va_end(rest);
  int is_write = flags & (O_RDWR | O_WRONLY | O_CREAT);
  if (is_write && strstr(path, ".sqlite") && fault("read-only")) return FAIL(EROFS);
  return REAL(open64)(path, flags, mode);
}

int mkdir(const char *path, mode_t mode) {
  if (strstr(path, ".sqlite") && fault("read-only")) return FAIL(EROFS);
  return REAL(mkdir)(path, mode);
}
