// Rust's standard library takes its random numbers from this DLL, which Windows 10 has and Wine 8
// lacks. The tests put it beside the game. It is no part of the addon.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, (ULONG)size);
}
