"""Operators with state. Each runs three times."""

from building import (
    F32,
    I8,
    I16,
    I32,
    RELU,
    TANH,
    U8,
    Case,
    Tensor,
    data,
    fixed,
    options,
    pick,
    result,
    state,
    weights,
)

BATCHES, STEPS, DEPTH, CELLS = 2, 3, 5, 4
# A last bit can move an input to the next step of its 8-bit grid.
HYBRID_TOLERANCE = 1e-2


def stateful(operator, stored, inputs, outputs, table, **more):
    hybrid = inputs[0].type == F32 and stored != F32
    return Case(
        operator, inputs, outputs, table, runs=3, tolerance=HYBRID_TOLERANCE if hybrid else None, **more
    )


def sequence(kind, time_major, depth=DEPTH):
    return data(kind, [STEPS, BATCHES, depth] if time_major else [BATCHES, STEPS, depth], reach=1)


def rnn_cell(stored, depth=DEPTH):
    return [
        weights(stored, [CELLS, depth]),
        weights(stored, [CELLS, CELLS]),
        weights(F32, [CELLS]),
        state(F32, [BATCHES, CELLS]),
    ]


def rnns():
    for stored in (F32, I8):
        common = {"fusedActivationFunction": pick(TANH, RELU), "asymmetricQuantizeInputs": pick(True, False)}
        yield stateful(
            "RNN",
            stored,
            [data(F32, [BATCHES, DEPTH]), *rnn_cell(stored)],
            [result(F32)],
            options("RNN", **common),
        )
        for major in (True, False):
            table = options("SequenceRNN", timeMajor=major, **common)
            yield stateful(
                "UNIDIRECTIONAL_SEQUENCE_RNN",
                stored,
                [sequence(F32, major), *rnn_cell(stored)],
                [result(F32)],
                table,
            )
        for major, merges, extra in ((True, True, 0), (False, False, 0), (True, False, 1), (False, True, 3)):
            auxiliary = [
                sequence(F32, major),
                weights(stored, [CELLS, DEPTH]),
                weights(stored, [CELLS, DEPTH]),
            ][:extra]
            inputs = [
                sequence(F32, major),
                *rnn_cell(stored),
                *rnn_cell(stored),
                *auxiliary,
                *[None] * (3 - extra),
            ]
            # With quantised weights, TFLite crashes on symmetric inputs and misreads time-major ones.
            if stored != F32 and major:
                continue
            table = options(
                "BidirectionalSequenceRNN",
                timeMajor=major,
                mergeOutputs=merges,
                **common | {"asymmetricQuantizeInputs": True},
            )
            yield stateful(
                "BIDIRECTIONAL_SEQUENCE_RNN", stored, inputs, [result(F32)] * (1 if merges else 2), table
            )


def svdfs():
    for rank in (1, 2):
        filters, memory = CELLS * rank, 3
        table = options("SVDF", rank=rank, fusedActivationFunction=RELU, asymmetricQuantizeInputs=rank == 2)
        for stored in (F32, I8):
            inputs = [
                data(F32, [BATCHES, DEPTH]),
                weights(stored, [filters, DEPTH]),
                weights(stored, [filters, memory]),
                weights(F32, [CELLS]),
                state(F32, [BATCHES, filters * memory]),
            ]
            yield stateful("SVDF", stored, inputs, [result(F32)], table)
        inputs = [
            data(I8, [BATCHES, DEPTH]),
            weights(I8, [filters, DEPTH]),
            weights(I16, [filters, memory]),
            fixed(data(I32, [CELLS], -(10**7), 10**7)),
            state(I16, [BATCHES, filters * memory], scale=0.002),
        ]
        yield stateful("SVDF", I8, inputs, [result(I8, 12)], table)


def lstm_weights(stored, coupled, peepholes, outputs, integer=False):
    """The 17 inputs from the input weights to the projection's bias."""

    def gates(make):
        return [None if coupled else make(), make(), make(), make()]

    def bias(count):
        return fixed(data(I32, [count], -9000, 9000)) if integer else weights(F32, [count])

    holes = gates(lambda: weights(I16 if integer else stored, [CELLS]))[:3] if peepholes else [None] * 3
    projection = [weights(stored, [outputs, CELLS]), bias(outputs)] if outputs != CELLS else [None] * 2
    return (
        gates(lambda: weights(stored, [CELLS, DEPTH]))
        + gates(lambda: weights(stored, [CELLS, outputs]))
        + holes
        + gates(lambda: bias(CELLS))
        + projection
    )


# Coupled gates, peepholes, the number of outputs, layer norms.
LSTM_FORMS = (
    (False, False, CELLS, False),
    (True, True, CELLS, False),
    (False, True, 3, False),
    (False, True, 3, True),
    (True, False, CELLS, True),
)


def lstms():
    for kind, stored in ((F32, F32), (F32, I8), (I8, I8)):
        integer = kind == I8
        for coupled, peepholes, outputs, normed in LSTM_FORMS:
            for operator in ("LSTM", "UNIDIRECTIONAL_SEQUENCE_LSTM"):
                major, output = pick(True, False), result(kind, 1)
                fields = {
                    "fusedActivationFunction": TANH,
                    "cellClip": pick(0, 0.8),
                    "projClip": pick(0, 0.5),
                    "asymmetricQuantizeInputs": pick(True, False),
                }
                table = (
                    options("LSTM", **fields)
                    if operator == "LSTM"
                    else options("UnidirectionalSequenceLSTM", timeMajor=major, **fields)
                )
                x = data(kind, [BATCHES, DEPTH], reach=1) if operator == "LSTM" else sequence(kind, major)
                states = [
                    state(kind, [BATCHES, outputs], scale=output.scale, zero=output.zero),
                    state(I16, [BATCHES, CELLS], scale=2.0 ** pick(-11, -12, -15))
                    if integer
                    else state(F32, [BATCHES, CELLS]),
                ]
                norms = [
                    weights(I16 if integer else F32, [CELLS]) if normed and (gate or not coupled) else None
                    for gate in range(4)
                ]
                steps = [Tensor(I16, scale=2.0**-12) for _ in range(4)] + [
                    output if outputs == CELLS else result(I8, 1)
                ]
                inputs = [x, *lstm_weights(stored, coupled, peepholes, outputs, integer), *states, *norms]
                yield stateful(
                    operator, stored, inputs, [output], table, intermediates=steps if integer else []
                )


def diagonal_lstms():
    for stored in (F32, I8):
        for coupled, major in ((False, True), (True, False)):
            cell = lstm_weights(stored, coupled, False, CELLS)
            cell[4:8] = [matrix and weights(F32, [CELLS]) for matrix in cell[4:8]]
            table = options(
                "UnidirectionalSequenceLSTM",
                fusedActivationFunction=TANH,
                timeMajor=major,
                diagonalRecurrentTensors=True,
            )
            inputs = [sequence(F32, major), *cell, *(state(F32, [BATCHES, CELLS]) for _ in range(2))]
            yield stateful("UNIDIRECTIONAL_SEQUENCE_LSTM", stored, inputs, [result(F32)], table)


def narrow_lstms():
    """With int8 products in the gates, which 12 intermediate tensors describe."""
    for clip in (0, 0, 0.4, 2):
        output = result(I8, 1)
        inputs = [
            data(I8, [BATCHES, DEPTH], reach=1),
            *lstm_weights(I8, True, False, 3, integer=True),
            state(I8, [BATCHES, 3], scale=output.scale, zero=output.zero),
            state(I16, [BATCHES, CELLS], scale=2.0**-15),
            None,
            *(weights(I16, [CELLS], reach=2) for _ in range(3)),
        ]
        table = options("LSTM", fusedActivationFunction=TANH, cellClip=clip, projClip=clip)
        yield stateful("LSTM", I8, inputs, [output], table, intermediates=[result(I8, 2) for _ in range(12)])


def bidirectional_lstms():
    for stored in (F32, I8):
        for (coupled, peepholes, outputs, _), extra in zip(LSTM_FORMS, (0, 1, 9), strict=False):
            # With the batch first, TFLite misreads an auxiliary input and the state of merged outputs.
            merges = pick(True, False)
            major = extra > 0 or merges or pick(True, False)
            cells = [tensor for _ in range(2) for tensor in lstm_weights(stored, coupled, peepholes, outputs)]
            states = [state(F32, [BATCHES, size]) for size in (outputs, CELLS) * 2]
            auxiliary = [sequence(F32, major), *(weights(stored, [CELLS, DEPTH]) for _ in range(8))][:extra]
            table = options(
                "BidirectionalSequenceLSTM",
                fusedActivationFunction=TANH,
                timeMajor=major,
                mergeOutputs=merges,
            )
            inputs = [sequence(F32, major), *cells, *states, *auxiliary, *[None] * (9 - extra)]
            yield stateful(
                "BIDIRECTIONAL_SEQUENCE_LSTM", stored, inputs, [result(F32)] * (1 if merges else 2), table
            )


def basic_lstms():
    table = options("LSTM", fusedActivationFunction=TANH, kernelType=1)
    shapes = ([BATCHES, DEPTH], [BATCHES, CELLS], [4 * CELLS, DEPTH + CELLS], [4 * CELLS], [BATCHES, CELLS])
    yield Case("LSTM", [data(F32, shape, reach=1) for shape in shapes], [result(F32)] * 4, table)
    byte, matrix = {"scale": 1 / 128, "zero": 128}, weights(U8, shapes[2])
    inputs = [
        data(U8, shapes[0], **byte),
        data(U8, shapes[1], **byte),
        matrix,
        fixed(data(I32, shapes[3], -9000, 9000, scale=matrix.scale / 128)),
        data(I16, shapes[4], -4000, 4000, scale=2.0**-11),
    ]
    yield Case(
        "LSTM",
        inputs,
        [Tensor(U8, **byte), Tensor(I16, scale=2.0**-11), Tensor(U8, **byte), Tensor(I16, scale=2.0**-12)],
        table,
    )


GROUPS = (rnns, svdfs, lstms, diagonal_lstms, narrow_lstms, bidirectional_lstms, basic_lstms)
