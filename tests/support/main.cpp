#include "tests/support/Suite.h"

#include <QCoreApplication>
#include <QLocale>

// The linker takes this only for test programs that have no main() of their own.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English));
    return netloupe::test::runSuites(argc, argv);
}
