/**
 * The caretaker: it keeps mementos in order, and never looks inside one.
 * @template Memento
 */
export declare class History<Memento> {
    #private;
    /**
     * @param {Memento} first
     * @param {(before: Memento, after: Memento) => void} onClose Told of each step once nothing more can join it.
     */
    constructor(first: Memento, onClose: (before: Memento, after: Memento) => void);
    /** What undo would restore. */
    get previous(): Memento | undefined;
    /** What redo would restore. */
    get next(): Memento | undefined;
    /**
     * @param {Memento} memento The state after an edit.
     * @param {string} [burst] Edits with the same one are a single step, until there is a pause.
     */
    record(memento: Memento, burst?: string): void;
    /** From now until `release`, a pause closes no step. */
    hold(): void;
    release(): void;
    closeStep(): void;
    /** @param {'undo' | 'redo'} way In which there is a step. */
    step(way: 'undo' | 'redo'): void;
}
