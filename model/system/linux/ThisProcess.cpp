#include "model/system/ThisProcess.h"

#include <QDir>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace netloupe {

QString executablePath()
{
    return QFile::symLinkTarget("/proc/self/exe");
}

void useBundledFonts()
{
    // Fontconfig takes the first fonts.conf in these folders, and else the system's.
    QByteArrayList folders{
        qgetenv("FONTCONFIG_PATH"),
        QFile::encodeName(QDir::cleanPath(executablePath() + "/../../share/netloupe/fonts"))};
    folders.removeAll(QByteArray());
    qputenv("FONTCONFIG_PATH", folders.join(':'));
}

std::int64_t physicalMemoryBytes()
{
    return std::int64_t(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

bool isErrorOutputTerminal()
{
    return ::isatty(STDERR_FILENO) != 0;
}

std::int64_t openFileLimit()
{
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return std::int64_t(limit.rlim_cur);
}

void raiseOpenFileLimit()
{
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

void becomeExpendable()
{
    const rlimit none{0, 0};
    ::setrlimit(RLIMIT_CORE, &none);
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("1000");
    // A stopped process would not see its parent go.
    ::prctl(PR_SET_PDEATHSIG, SIGCONT);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGTTOU, SIG_IGN);
}

void discardErrorOutput()
{
    ::dup2(STDOUT_FILENO, STDERR_FILENO);
}

} // namespace netloupe
