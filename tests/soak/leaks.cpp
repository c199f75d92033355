// Leaks that are not ours.

// NOLINTNEXTLINE(readability-identifier-naming): LeakSanitizer asks for it by this name.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1\n";
}

/// Once Mesa's driver has been unloaded, what its globals held would seem to be lost.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
