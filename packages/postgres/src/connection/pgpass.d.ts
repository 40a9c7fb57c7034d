declare module 'pgpass' {
  export default function pgpass(
    login: { host: string; port: number; database: string; user: string },
    done: (password?: string) => void,
  ): void;
}
