#include "tests/support/Suite.h"

#include <QFileInfo>

#include <map>

namespace netloupe::test {
namespace {

std::map<QString, QObject* (*)()>& suites()
{
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, QObject* (*create)()) noexcept
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), create).second;
}

int runSuites(int argc, char** argv)
{
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const QString chosen = arguments.value(1).startsWith("tst_") ? arguments.takeAt(1) : QString();
    // The crash handler attaches a debugger, which can hang on an escaped exception.
    arguments.insert(1, "-nocrashhandler");
    if (!chosen.isEmpty() && !suites().contains(chosen)) {
        qCritical("No suite is registered in %s.cpp", qPrintable(chosen));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        if (chosen.isEmpty() || name == chosen)
            failures += QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString projectFile(const QString& relativePath)
{
    return NETLOUPE_SOURCE_DIR "/" + relativePath;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

std::vector<double> numbersOf(const Tensor& tensor)
{
    return tensor.read().toDoubles();
}

} // namespace netloupe::test
