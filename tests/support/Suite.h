#pragma once

#include "model/core/Error.h"
#include "model/tensor/Tensor.h"

// Single headers: <QtTest> brings in all of QtCore and triples the compile time.
#include <QTest>

#include <functional>

namespace netloupe::test {

bool registerSuite(const char* file, QObject* (*create)()) noexcept;

/// Runs the suite whose file argv[1] names (such as `tst_tensor`), or all; other arguments go to Qt Test.
int runSuites(int argc, char** argv);

/// A file of the project, by its path from the root.
QString projectFile(const QString& relativePath);

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

template <class T>
Tensor tensorOf(Shape shape, const std::vector<T>& values, Quantization quantization = {})
{
    return Tensor::fromArray(Array::of(std::move(shape), values), std::move(quantization));
}

/// The stored values of any numeric tensor.
std::vector<double> numbersOf(const Tensor& tensor);

} // namespace netloupe::test

#define NETLOUPE_SUITE(Class)                                                                                \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        netloupe::test::registerSuite(__FILE__, []() -> QObject* { return new (Class); });

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& actualText = (text);                                                                  \
        QVERIFY2(actualText.contains(part), qPrintable("got: " + actualText));                               \
    } while (false)
