// JSON-RPC with a child process. Nothing here knows of spelling or of VS Code.
import { spawn, type ChildProcess } from 'node:child_process';

export interface Listener {
  /** A request's result is what this returns. */
  onMessage(method: string, params: unknown): unknown;
  onLog(text: string): void;
  /** Called once. `failure` is set if the program could not be started. */
  onExit(cause: string, failure: Error | undefined): void;
}

export interface Cancellation {
  onCancellationRequested(listener: () => void): unknown;
}

interface Message {
  id?: number | string | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string };
}

const requestCancelled = -32800;

export class Transport {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<Message['id'], (reply: Message) => void>();
  private lastID = 0;
  private hasExited = false;
  private chunks: Buffer[] = [];
  /** How many more bytes the message being read needs. */
  private missing = 0;

  constructor(program: string, args: string[], cwd: string, private readonly listener: Listener) {
    let failure: Error | undefined;
    this.child = spawn(program, args, { cwd });
    this.child.stdout.on('data', (chunk) => this.read(chunk));
    this.child.stderr.on('data', (chunk) => listener.onLog(chunk.toString()));
    this.child.stdin.on('error', (error) => listener.onLog(error.message));
    this.child.on('error', (error) => (failure = error));
    this.child.on('close', (code, signal) => {
      this.hasExited = true;
      for (const settle of this.waiting.values()) settle({});
      listener.onExit(signal ?? `exit code ${code}`, failure);
    });
  }

  /** Resolves to undefined if the request is cancelled, or the process ends first. */
  request<T>(method: string, params: unknown, cancellation?: Cancellation): Promise<T | undefined> {
    if (this.hasExited) return Promise.resolve(undefined);
    const id = ++this.lastID;
    cancellation?.onCancellationRequested(() => this.waiting.has(id) && this.notify('$/cancelRequest', { id }));
    return new Promise((resolve, reject) => {
      this.waiting.set(id, ({ result, error }) => {
        this.waiting.delete(id);
        if (error && error.code !== requestCancelled) reject(new Error(error.message));
        else resolve((result ?? undefined) as T | undefined);
      });
      this.write({ id, method, params });
    });
  }

  notify(method: string, params?: unknown): void {
    this.write({ method, params });
  }

  kill(): void {
    this.child.kill('SIGKILL');
  }

  private write(message: Message): void {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    if (!this.hasExited) this.child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  private read(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.missing -= chunk.length;
    if (this.missing > 0) return;
    let unread = Buffer.concat(this.chunks);
    for (let headerEnd; (headerEnd = unread.indexOf('\r\n\r\n')) >= 0; ) {
      const length = /Content-Length: (\d+)/i.exec(unread.subarray(0, headerEnd).toString())?.[1];
      if (length === undefined) return this.kill();
      const end = headerEnd + 4 + Number(length);
      this.missing = end - unread.length;
      if (this.missing > 0) break;
      try {
        this.dispatch(JSON.parse(unread.subarray(headerEnd + 4, end).toString()));
      } catch (error) {
        this.listener.onLog(`A message was dropped: ${error}`);
      }
      unread = unread.subarray(end);
    }
    this.chunks = [unread];
  }

  private dispatch(message: Message): void {
    if (message.method === undefined) return this.waiting.get(message.id)?.(message);
    const result = this.listener.onMessage(message.method, message.params) ?? null;
    if (message.id !== undefined) this.write({ id: message.id, result });
  }
}
