#include "tests/runtime/RunnableNetwork.h"

using namespace netloupe;
using namespace netloupe::test;

class HashTableTest : public QObject {
    Q_OBJECT

    static Tensor wordsOf(const std::vector<QByteArray>& words)
    {
        return Tensor::fromArray(
            {.type = ElementType::String, .shape = {std::ssize(words)}, .strings = words});
    }

    /// Looks `x` up in a table that a second graph fills once, as TensorFlow's converter writes it.
    static RunnableNetwork lookUp(const Tensor& keys, const Tensor& values, const Tensor& fallback,
                                  bool isFilled = true)
    {
        RunnableNetwork net;
        net.input("x", {3}, keys.type)
            .constant("fallback", fallback)
            .value("table", ElementType::Resource)
            .value("y", values.type)
            .value("size", ElementType::Int64)
            .node("CALL_ONCE", {}, {}, {option("init_subgraph_index", 1)})
            .node("HASHTABLE", {}, {"table"}, {option("table_id", 7)})
            .node("HASHTABLE_FIND", {"table", "x", "fallback"}, {"y"})
            .node("HASHTABLE_SIZE", {"table"}, {"size"})
            .outputs({"y", "size"})
            .subgraph()
            .constant("keys", keys)
            .constant("values", values)
            .value("table", ElementType::Resource)
            .node("HASHTABLE", {}, {"table"}, {option("table_id", isFilled ? 7 : 8)})
            .node("HASHTABLE_IMPORT", {"table", "keys", "values"}, {});
        return net;
    }

private Q_SLOTS:
    void wordsGiveNumbersAlsoAfterAReset()
    {
        const auto runner = makeRunner(lookUp(wordsOf({"red", "blue"}), tensorOf<std::int64_t>({2}, {1, 2}),
                                              tensorOf<std::int64_t>({}, {-1}))
                                           .document(),
                                       {});
        for (int round = 0; round < 2; ++round) {
            const std::vector<Tensor> outputs =
                runner->run(std::vector{wordsOf({"blue", "pink", "red"})}, nullptr);
            QCOMPARE(numbersOf(outputs[0]), (std::vector<double>{2, -1, 1}));
            QCOMPARE(numbersOf(outputs[1]), std::vector<double>{2});
            runner->resetState();
        }
    }

    void numbersGiveWords()
    {
        const Tensor keys = tensorOf<std::int64_t>({2}, {std::int64_t(1) << 40, 0});
        const Tensor x = tensorOf<std::int64_t>({3}, {0, 5, std::int64_t(1) << 40});
        QCOMPARE(lookUp(keys, wordsOf({"far", "near"}), wordsOf({"?"})).run({x})[0].read().strings,
                 (std::vector<QByteArray>{"near", "?", "far"}));
        VERIFY_CONTAINS(errorOf([&] { lookUp(keys, wordsOf({"a", "b"}), wordsOf({"?"}), false).run({x}); }),
                        "is searched before anything was imported");
    }
};

NETLOUPE_SUITE(HashTableTest)
#include "tst_hashtables.moc"
