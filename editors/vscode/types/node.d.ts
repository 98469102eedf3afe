// The part of Node's API that the extension uses, declared by hand like `vscode.d.ts`.

declare class Buffer extends Uint8Array {
  static alloc(size: number): Buffer;
  static concat(parts: Buffer[]): Buffer;
  static byteLength(text: string): number;
  indexOf(value: string | number): number;
  subarray(start: number, end?: number): Buffer;
  toString(): string;
}

declare function setTimeout(callback: () => void, milliseconds: number): { unref(): void };

declare module 'node:child_process' {
  interface Stream {
    on(event: 'data', listener: (chunk: Buffer) => void): void;
    on(event: 'error', listener: (error: Error) => void): void;
    write(text: string): void;
  }
  export interface ChildProcess {
    stdin: Stream;
    stdout: Stream;
    stderr: Stream;
    on(event: 'error', listener: (error: Error) => void): void;
    on(event: 'close', listener: (code: number | null, signal: string | null) => void): void;
    kill(signal: string): void;
  }
  export function spawn(program: string, args: string[], options: { cwd: string }): ChildProcess;
}
